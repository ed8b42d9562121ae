@echo off
rem Runs the built-in suite through the two recompilers in sides\, on every GPU. Arguments go to run.
setlocal DisableDelayedExpansion
call "%~dp0gpudiff.cmd" run --base "jar:%~dp0sides\base.jar" --head "jar:%~dp0sides\head.jar" --out "%~dp0report" %*
set "STATUS=%errorlevel%"
if exist "%~dp0report\report.md" echo Paste "%~dp0report\report.md" into the pull request. 1>&2
rem After a double click the window would close at once.
if "%~1"=="" if not defined CI pause
exit /b %STATUS%
