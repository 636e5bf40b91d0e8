"""Castles, where goods accrue and troops are raised. Every stronghold has one."""
