"""The daily deal's SQL."""
