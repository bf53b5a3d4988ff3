"""What `app` is handed: stores, executors and notifiers."""
