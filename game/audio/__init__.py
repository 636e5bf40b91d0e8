"""Sound and music. Only `speakers` touches a device; every decision is made without one."""
