@echo off
rem Starts the jar in agon_jar, for the agon.cmd of the archive and of a checkout. Its argument is the command's name.
rem The whole command line is in AGON_ARGUMENTS, since java.exe would lose every letter that its code page lacks.
rem The exit status is left in agon_status.
set agon_status=1
set "agon_java=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "agon_java=%%~$PATH:j"
if not exist "%agon_java%" (
    echo agon: Java 17 or later is needed, on the PATH or in JAVA_HOME>&2
    exit /b
)

rem Ready-parsed classes and SQLite's unpacked library shorten start-up. They fit one JVM and one jar, so they are made
rem on first use, under a name with the JVM's date and the jar's size. The JVM ignores classes that don't fit.
for %%j in ("%agon_java%") do set "agon_key=%%~tj"
for %%j in ("%agon_jar%") do set "agon_key=%agon_key::=%-%%~zj"
for %%j in ("%agon_jar%") do set "agon_folder=%%~dpj"
set "agon_cache=%agon_folder%cache-%agon_key:/=%"
if not exist "%agon_cache%" call :rehearse <nul >nul 2>&1

set agon_options="@%~dp0jvm.options"
if "%~1"=="serve" set agon_options=%agon_options% "@%~dp0serve.options"
if not exist "%agon_cache%\classes.jsa" goto run
set agon_options=%agon_options% "-XX:SharedArchiveFile=%agon_cache%\classes.jsa" "-Dorg.sqlite.lib.path=%agon_cache%"

:run
rem A call on the same line keeps cmd.exe from asking "Terminate batch job?" after Ctrl-C.
"%agon_java%" %agon_options% -Dagon.cmd=true %AGON_OPTS% -jar "%agon_jar%" & call :note_status
exit /b

:note_status
set agon_status=%errorlevel%
exit /b

:rehearse
set "agon_fresh=%agon_folder%fresh-%random%"
mkdir "%agon_fresh%"
if not exist "%agon_fresh%" exit /b
set "agon_list=%agon_fresh%\rehearsal.classes"
"%agon_java%" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%agon_list%" -cp "%agon_jar%" agon.cli.Rehearsal "%agon_fresh%"
"%agon_java%" -Xshare:dump "-XX:SharedClassListFile=%agon_list%" "-XX:SharedArchiveFile=%agon_fresh%\classes.jsa" -cp "%agon_jar%"
del /q "%agon_fresh%\rehearsal.*"
for /d %%d in ("%agon_folder%cache-*") do if not "%%~d"=="%agon_cache%" rmdir /s /q "%%~d"
ren "%agon_fresh%" "cache-%agon_key:/=%"
if exist "%agon_fresh%" rmdir /s /q "%agon_fresh%"
exit /b
