<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <!-- Our tests never skip, but a user's report must show a skipped case as skipped. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="IllegalImport"/>
    <property name="files" value="main.*MatrixTest\.java"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UpperEll"/>
    <module name="ConstantName"/>
    <module name="MethodName"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Utils?|Manager|Helper)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="MissingJavadocType"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
    <module name="IllegalImport">
      <property name="illegalClasses" value="org.testng.SkipException, org.assertj.core.api.Assumptions"/>
    </module>
  </module>
</module>
