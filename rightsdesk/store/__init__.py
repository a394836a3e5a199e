"""Saved grants, decisions, confirmed readings and the audit trail, on SQLite or PostgreSQL.

`location`, `quick`, `records`, `version` and the two `*_format` modules are light. The rest import SQLAlchemy.
"""
