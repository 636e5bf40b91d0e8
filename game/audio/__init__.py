"""What is heard. Only `speakers` touches a device; every decision is made without one."""
