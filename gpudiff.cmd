@echo off
rem Runs gpudiff from a distribution, or from a checkout, which it builds first when the sources are
rem newer than the build.
setlocal DisableDelayedExpansion
set "GPUDIFF_ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%GPUDIFF_ROOT%runtime\bin\java.exe" set "JAVA=%GPUDIFF_ROOT%runtime\bin\java.exe"
set "GPUDIFF_OPTIONS=-XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"

set "GPUDIFF_LIB=%GPUDIFF_ROOT%lib"
if exist "%GPUDIFF_LIB%\gpudiff-harness.jar" goto run
if not exist "%GPUDIFF_ROOT%ci\build.ps1" goto incomplete
set "GPUDIFF_LIB=%GPUDIFF_ROOT%harness\target\lib"
powershell -NoProfile -ExecutionPolicy Bypass -File "%GPUDIFF_ROOT%ci\build.ps1" 1>&2
if not "%errorlevel%"=="0" goto cannot_test

:run
rem A Java that is too old or cannot start exits 1, as if a case had failed. This finds out first.
"%JAVA%" %GPUDIFF_OPTIONS% -cp "%GPUDIFF_LIB%\*" --dry-run dev.gpudiff.harness.cli.Main 1>&2
if not "%errorlevel%"=="0" goto no_java
"%JAVA%" %GPUDIFF_OPTIONS% -cp "%GPUDIFF_LIB%\*" dev.gpudiff.harness.cli.Main %*
exit /b %errorlevel%

:incomplete
echo gpudiff: its lib folder is missing; unpack the whole archive, and run it from there 1>&2
goto cannot_test

:no_java
echo gpudiff: Java did not start. It must be 17 or later, as in the download with its own runtime, 1>&2
echo and gpudiff's folder must have a path that the system's code page can spell, with no semicolon. 1>&2

rem git bisect run would read 3 as a bad commit; 128 stops it. The arguments are not compared one by
rem one, since a quote inside one would end the script with a syntax error.
:cannot_test
set GPUDIFF_ARGUMENTS=. %*
set GPUDIFF_ARGUMENTS| "%SystemRoot%\System32\find.exe" "--git-bisect" >nul
if "%errorlevel%"=="0" exit /b 128
exit /b 3
