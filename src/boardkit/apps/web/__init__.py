"""The table in a browser: `boardkit serve`. Nothing here is public, but for the protocol in the manual."""
