@echo off
rem Starts Lifeform on Windows, from a checkout or from the zip. Try: life --help
setlocal DisableDelayedExpansion
set "LIFE_ROOT=%~dp0."
if not exist "%LIFE_ROOT%\pom.xml" set "LIFE_ROOT=%~dp0.."

set "LIFE_JAVA=java.exe"
if defined JAVA_HOME set "LIFE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%LIFE_ROOT%\runtime\bin\java.exe" set "LIFE_JAVA=%LIFE_ROOT%\runtime\bin\java.exe"
rem Java 8 does not know this option, so it fails here just as a missing Java does.
"%LIFE_JAVA%" --version >nul 2>&1
if errorlevel 1 goto no_java

set "LIFE_JAR=%LIFE_ROOT%\lib\lifeform.jar"
if not exist "%LIFE_ROOT%\pom.xml" goto run
set "LIFE_JAR=%LIFE_ROOT%\app\target\lifeform.jar"
rem The web page is slow to compile, so it is built only for the commands that can write one.
set "LIFE_PAGE="
if "%~1"=="web" set "LIFE_PAGE=-Pweb"
if "%~1"=="render" set "LIFE_PAGE=-Pweb"
if "%~1"=="soups" set "LIFE_PAGE=-Pweb"
"%LIFE_JAVA%" -cp "%LIFE_JAR%" org.lifeform.cli.JarIsCurrent "%LIFE_ROOT%" %LIFE_PAGE% <nul >nul 2>&1
if not errorlevel 1 goto run

echo Building Lifeform, on first use or after a change... 1>&2
pushd "%LIFE_ROOT%"
call mvn -B -q -pl app -am -Dquick %LIFE_PAGE% -Dmaven.test.skip package <nul 1>&2
set "LIFE_STATUS=%ERRORLEVEL%"
popd
if not "%LIFE_STATUS%"=="0" goto no_build

:run
"%LIFE_JAVA%" "@%LIFE_ROOT%\scripts\java.options" %JAVA_OPTS% -jar "%LIFE_JAR%" %*
exit /b %ERRORLEVEL%

:no_java
echo life: Lifeform needs Java 17 or newer, and "%LIFE_JAVA%" is missing or older. 1>&2
echo Install a newer Java, and put it on the PATH or name its folder in JAVA_HOME. 1>&2
exit /b 1

:no_build
echo life: the build failed. It needs a JDK, 17 or newer, and Maven on the PATH. Close any running Lifeform first. 1>&2
exit /b 1
