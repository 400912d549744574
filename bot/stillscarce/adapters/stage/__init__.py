"""The stage: a web page for the shared screen, which follows a run and only shows it."""
