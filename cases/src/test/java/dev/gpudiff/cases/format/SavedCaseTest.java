package dev.gpudiff.cases.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Workspace;
import dev.gpudiff.cases.selection.CaseSelection;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A case as people type, paste and save it is the same case. */
public class SavedCaseTest {
  private static final String DATA =
      """
      wave: 32
      memory:
        out:
          size: 128
      user-data:
        - {buffer: out}
      """;
  private static final String CODE =
      """
      code: |
        v_lshlrev_b32 v1, 2, v0
        done:
        buffer_store_dword v0, v1, s[0:3], 0 offen
        s_endpgm
      """;
  private static final String LISTING =
      """
      code: |
      \tv_lshlrev_b32_e32 v1, 2, v0                  // 000000001000: 34020082

        0000000000001004 <done>:
      \tbuffer_store_dword v0, v1, s[0:3], 0 offen   // 000000001004: E0701000 80000001
      \ts_endpgm                                     // 00000000100C: BF810000
      """;

  @DataProvider
  static Object[][] spellings() {
    return new Object[][] {
      {DATA + LISTING},
      {LISTING + DATA},
      {"\n```yaml\n" + DATA + CODE + "```\n"},
      {(DATA + CODE).replace("  ", "\u00a0 ")},
      {DATA.replaceAll("(?m)^( *[\\w-]+:?) ", "$1\u00a0") + CODE},
      {(DATA + CODE).replace("  ", "\t")},
      {(DATA + CODE).replace(": ", ":\t").replace("- ", "-\t").replace(", ", ",\t")},
      {DATA.replace("\n", "\t\n\t\n\t# a note\n") + CODE},
      {DATA + "code: |" + CODE.substring(CODE.indexOf('\n')).toUpperCase(Locale.ROOT)},
    };
  }

  @Test(dataProvider = "spellings")
  public void hasOneIdentityInEveryEncodingAndLocale(String yaml) {
    String clean = CaseFiles.parse("clean", DATA + CODE).hash();
    Workspace work = Workspace.create();
    Locale usual = Locale.getDefault();
    try {
      for (String language : List.of("tr-TR", "ar-EG", "de-DE")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
          String saved = "\ufeff" + yaml.replace("\n", "\r\n");
          work.write("my cases (2)/FIRST.CASE.YAML", saved.getBytes(charset));
          assertThat(CaseSelection.select(List.of(work.folder().toString())))
              .map(source -> source.name() + " " + source.load().hash())
              .containsExactly("my cases (2)/FIRST " + clean);
        }
      }
    } finally {
      Locale.setDefault(usual);
    }
  }
}
