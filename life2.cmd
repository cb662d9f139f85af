@echo off
rem The classic game with ages: life2 FILE WIDTH HEIGHT GENERATIONS
"%~dp0life.cmd" life2 %*
