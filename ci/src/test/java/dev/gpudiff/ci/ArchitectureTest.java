package dev.gpudiff.ci;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Dependencies point one way. */
public class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.gpudiff");

  /**
   * The reference lives in cases, so these rows also keep it and the recompiler from sharing more
   * than isa.
   */
  @DataProvider
  Object[][] modules() {
    return new Object[][] {
      {"isa", List.of()},
      {"spirv", List.of()},
      {"protocol", List.of("isa")},
      {"recompiler", List.of("isa", "spirv", "protocol")},
      {"cases", List.of("isa")},
      {"results", List.of()},
      {"harness", List.of("isa", "spirv", "protocol", "recompiler", "cases", "results")},
    };
  }

  @Test(dataProvider = "modules")
  public void aModuleUsesOnlyWhatItMay(String module, List<String> mayUse) {
    String[] allowed =
        Stream.concat(Stream.of(module), mayUse.stream())
            .map(name -> "dev.gpudiff." + name + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("dev.gpudiff." + module + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.gpudiff..").and(not(resideInAnyPackage(allowed))))
        .check(PRODUCT);
  }

  @Test
  public void onlyTheWorkerTouchesVulkan() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.gpudiff.harness.worker..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.lwjgl.vulkan..", "org.lwjgl.util.vma..")
        .check(PRODUCT);
  }

  @Test
  public void theJudgeReachesNoDeviceSideOrFile() {
    noClasses()
        .that()
        .resideInAPackage("..harness.judge")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..harness.device..",
            "..harness.side..",
            "..harness.cache..",
            "..harness.host..",
            "java.nio.file..",
            "java.time..")
        .check(PRODUCT);
  }

  @Test
  public void theWorkerKnowsNothingOfCases() {
    noClasses()
        .that()
        .resideInAnyPackage("..harness.worker..", "..harness.job..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.gpudiff.cases..", "dev.gpudiff.results..")
        .check(PRODUCT);
  }

  /** Each package counts alone, so a package and one below it may not use each other either. */
  @Test
  public void packagesFormNoCycle() {
    slices().matching("dev.gpudiff.(**)").should().beFreeOfCycles().check(PRODUCT);
  }
}
