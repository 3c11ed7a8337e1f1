@echo off
rem Runs Agon from a checkout on Windows, and builds it first if the sources have changed.
setlocal DisableDelayedExpansion
set AGON_ARGUMENTS=%*

pushd "%~dp0"
rem A copy of the jar is run, from a numbered folder that has a file named after the date of its sources.
call :stamp <nul
set agon_copy=
for /d %%d in (cli\target\launch\*) do if exist "%%d\%agon_stamp%" set "agon_copy=%%d"
if not defined agon_copy call :build <nul >&2
popd
if not defined agon_copy exit /b 1

set "agon_jar=%~dp0%agon_copy%\agon.jar"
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
if errorlevel 1 (
    echo agon: the build failed. It needs Maven and JDK 17 or later.
    exit /b
)
call :stamp
rem Windows doesn't delete a jar that is in use, so the first free number is 1 unless Agon is running.
for /d %%d in (cli\target\launch\*) do rmdir /s /q "%%d" 2>nul
for /l %%n in (99,-1,1) do if not exist cli\target\launch\%%n set "agon_copy=cli\target\launch\%%n"
mkdir %agon_copy%
copy /y cli\target\agon.jar %agon_copy%\agon.jar >nul
if not errorlevel 1 echo.>%agon_copy%\%agon_stamp%
exit /b
