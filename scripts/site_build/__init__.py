"""What scripts/build-site runs."""
