@echo off
rem Lifeform. Try: life --help
setlocal
set "LIFE_JAVA=java.exe"
if defined JAVA_HOME set "LIFE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%~dp0..\runtime\bin\java.exe" set "LIFE_JAVA=%~dp0..\runtime\bin\java.exe"
if exist "%LIFE_JAVA%" goto run
if "%LIFE_JAVA%"=="java.exe" where /q java.exe && goto run
echo life: cannot find Java. Install Java 17 or newer, and put it on the PATH or name its folder in JAVA_HOME. 1>&2
exit /b 1

:run
"%LIFE_JAVA%" "@%~dp0..\scripts\java.options" %JAVA_OPTS% -jar "%~dp0..\lib\lifeform.jar" %*
exit /b %ERRORLEVEL%
