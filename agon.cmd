@echo off
rem Runs Agon from a checkout on Windows, and builds it first if the sources have changed.
setlocal DisableDelayedExpansion
set AGON_ARGUMENTS=%*

pushd "%~dp0"
rem Windows can't replace a jar that is in use, so each build is copied to a folder that is named after its sources.
call :stamp <nul
set agon_status=0
if not exist "cli\target\launch\%agon_stamp%\agon.jar" call :build <nul >&2
popd
if not %agon_status%==0 exit /b 1

set "agon_jar=%~dp0cli\target\launch\%agon_stamp%\agon.jar"
call "%~dp0cli\src\dist\lib\start-jvm.cmd" %1
exit /b %agon_status%

:stamp
set agon_stamp=none
set "agon_java=java.exe"
if defined JAVA_HOME set "agon_java=%JAVA_HOME%\bin\java.exe"
if not exist cli\target\agon.jar exit /b
for /f %%s in ('call "%agon_java%" -cp cli\target\agon.jar agon.cli.SourceStamp') do set agon_stamp=%%s
exit /b

:build
echo Building Agon...
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -pl cli -am package
set agon_status=%errorlevel%
if not %agon_status%==0 (
    echo agon: the build failed. It needs Maven and JDK 17 or later.
    exit /b
)
call :stamp
for /d %%d in (cli\target\launch\*) do rmdir /s /q "%%~d" 2>nul
mkdir "cli\target\launch\%agon_stamp%"
copy /y cli\target\agon.jar "cli\target\launch\%agon_stamp%\agon.jar" >nul
exit /b
