@echo off
rem The classic game: life1 FILE WIDTH HEIGHT GENERATIONS
"%~dp0life.cmd" life1 %*
