"""Games as files that anyone can replay and check."""
