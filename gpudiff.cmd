@echo off
rem Runs gpudiff from a distribution, or from a checkout, which it builds first when the sources are
rem newer than the build.
setlocal DisableDelayedExpansion
set "GPUDIFF_ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%GPUDIFF_ROOT%runtime\bin\java.exe" set "JAVA=%GPUDIFF_ROOT%runtime\bin\java.exe"

rem git bisect run would read 3 as a bad commit; 128 stops it. Shifting leaves the full list alone.
set "CANNOT_TEST=3"
:next_argument
if "%~1"=="--git-bisect" set "CANNOT_TEST=128"
shift
if not "%~1"=="" goto next_argument

rem An older Java refuses this option, and would exit 1 as if a case had failed.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo gpudiff: needs Java 17 or later; install it, or take the download with its own runtime 1>&2
  exit /b %CANNOT_TEST%
)

set "GPUDIFF_LIB=%GPUDIFF_ROOT%lib"
if exist "%GPUDIFF_LIB%\gpudiff-harness.jar" goto run
set "GPUDIFF_LIB=%GPUDIFF_ROOT%harness\target\lib"
powershell -NoProfile -ExecutionPolicy Bypass -File "%GPUDIFF_ROOT%ci\build.ps1" 1>&2
if errorlevel 1 exit /b %CANNOT_TEST%

:run
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -cp "%GPUDIFF_LIB%\*" dev.gpudiff.harness.cli.Main %*
exit /b %errorlevel%
