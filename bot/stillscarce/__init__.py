"""The stillscarce bot. Everything in this package is internal; see docs/compatibility.md."""
