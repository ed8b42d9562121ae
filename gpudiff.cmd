@echo off
rem Runs gpudiff from a checkout, building it first when the sources are newer than the build.
setlocal
set "GPUDIFF_ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

powershell -NoProfile -ExecutionPolicy Bypass -File "%GPUDIFF_ROOT%ci\build.ps1" 1>&2
if errorlevel 1 exit /b 3

"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -cp "%GPUDIFF_ROOT%harness\target\lib\*" dev.gpudiff.harness.cli.Main %*
if %errorlevel% equ 9009 exit /b 3
exit /b %errorlevel%
