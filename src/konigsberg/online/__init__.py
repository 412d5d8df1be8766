"""Games between people who are apart: plain logic, the service that runs it, and its stores."""
