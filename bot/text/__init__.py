"""Every sentence that a player reads. Nothing outside this package builds one."""
