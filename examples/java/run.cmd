@rem On Windows, a tournament starts this file.
@java "%~dp0Nearest.java"
