package dev.gpudiff.recompiler.rule;

import static dev.gpudiff.recompiler.ir.Op.AND;
import static dev.gpudiff.recompiler.ir.Op.EXTRACT_U;
import static dev.gpudiff.recompiler.ir.Op.SHL;
import static dev.gpudiff.recompiler.ir.Op.SHR;
import static dev.gpudiff.recompiler.rule.Pattern.COUNT;
import static dev.gpudiff.recompiler.rule.Pattern.OFFSET;
import static dev.gpudiff.recompiler.rule.Pattern.WIDTH;
import static dev.gpudiff.recompiler.rule.Pattern.X;
import static dev.gpudiff.recompiler.rule.Pattern.op;
import static dev.gpudiff.recompiler.rule.Rule.rule;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Every listed rule is an identity, and the check that says so can fail. */
public class RulesTest {
  private static final Pattern.Constant MASK = Pattern.constant("mask");

  @DataProvider
  Object[][] rules() {
    return Rules.ALL.stream().map(rule -> new Object[] {rule}).toArray(Object[][]::new);
  }

  @Test(dataProvider = "rules")
  public void listedRuleHolds(Rule rule) {
    assertThat(Proof.fault(rule)).as("%s on %s", rule.name(), rule.pattern()).isEmpty();
  }

  @Test
  public void everyRuleHasASwitch() {
    assertThat(Rules.ALL).extracting(Rule::name).isSubsetOf(Switches.defaults().names());
  }

  @DataProvider
  Object[][] wrongRules() {
    Pattern.Apply shiftPair = op(SHR, op(SHL, X, COUNT), COUNT);
    Rule dropMask = rule("drop-mask", op(AND, X, MASK), (m, ir) -> m.get(X));
    Rule shiftedExtract =
        rule(
            "no-order",
            op(EXTRACT_U, op(SHL, X, COUNT), OFFSET, WIDTH),
            (m, ir) -> ir.extractU(m.get(X), m.value(OFFSET) - m.value(COUNT), m.value(WIDTH)));
    return new Object[][] {
      {rule("wrong-end", shiftPair, (m, ir) -> ir.and(m.get(X), -1 << m.value(COUNT))), "differs"},
      {
        rule(
            "one-wrong-count",
            shiftPair,
            (m, ir) -> ir.and(m.get(X), m.value(COUNT) == 19 ? 0 : -1 >>> m.value(COUNT))),
        "differs"
      },
      {dropMask, "differs"},
      {dropMask.when(m -> (m.possible(X) & ~m.value(MASK)) << 1 == 0), "differs"},
      {dropMask.when(m -> false), "never matched"},
      {shiftedExtract, "undefined"},
      {rule("wrong-type", op(Op.AS_FLOAT, X), (m, ir) -> m.get(X)), "into a U32"},
    };
  }

  @Test(dataProvider = "wrongRules")
  public void wrongRuleIsCaught(Rule rule, String fault) {
    assertThat(Proof.fault(rule).orElse("nothing")).contains(fault);
  }

  @Test
  public void lookingThroughFailsWithoutItsCondition() {
    assertThat(Rules.ALL)
        .filteredOn(rule -> rule.name().equals(KnownBitsRules.LOOK_THROUGH))
        .isNotEmpty()
        .allSatisfy(rule -> assertThat(Proof.fault(rule.when(match -> true))).isPresent());
  }

  @Test
  public void constantOutsideItsDomainDoesNotMatch() {
    Rule rule = rule("any", op(AND, X, COUNT), (m, ir) -> m.get(X));
    Instance instance = new Instance();
    Node value = instance.input(Type.U32, -1);

    assertThat(Match.find(rule, instance.ir().and(value, 31), instance.bits())).isPresent();
    assertThat(Match.find(rule, instance.ir().and(value, 32), instance.bits())).isEmpty();
  }
}
