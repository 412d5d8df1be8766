"""What compiles the kernel and runs it. The page's host is `web/engine/`."""
