"""One module for each group of routes. A route reads its request and calls one use case."""
