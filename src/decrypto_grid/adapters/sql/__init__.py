"""Games in SQLite or PostgreSQL, with SQLAlchemy Core. All of it may block."""
