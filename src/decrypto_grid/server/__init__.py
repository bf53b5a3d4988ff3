"""The HTTP server: routes, what they take and what they give."""
