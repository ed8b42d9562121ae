@echo off
rem Runs the built-in suite through the two recompilers in sides\, on every GPU. Arguments go to run.
setlocal DisableDelayedExpansion
set "HERE=%~dp0"
set "STATUS=3"
rem Explorer runs a file from inside an archive by unpacking that file alone.
if not exist "%HERE%gpudiff.cmd" echo gpudiff: unpack the whole archive first, and run test-change.cmd from there 1>&2
if not exist "%HERE%gpudiff.cmd" goto end
call "%HERE%gpudiff.cmd" run --base "jar:%HERE%sides\base.jar" --head "jar:%HERE%sides\head.jar" --out "%HERE%report" %*
set "STATUS=%errorlevel%"
if exist "%HERE%report\report.md" echo Paste "%HERE%report\report.md" into the pull request. 1>&2

rem After a double click the window would close at once.
:end
set GPUDIFF_ARGUMENTS=%*
if not defined GPUDIFF_ARGUMENTS if not defined CI pause
exit /b %STATUS%
