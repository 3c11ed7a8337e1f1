@echo off
rem Runs Agon on Windows. JAVA_HOME chooses the JVM, and AGON_OPTS adds options such as -Xmx4g.
setlocal DisableDelayedExpansion
set AGON_ARGUMENTS=%*
for %%j in ("%~dp0..\lib\agon.jar") do set "agon_jar=%%~fj"
call "%~dp0..\lib\start-jvm.cmd" %1
exit /b %agon_status%
