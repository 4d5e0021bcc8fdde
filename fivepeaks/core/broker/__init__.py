"""Messages between processes. They only wake: losing one delays work, and never loses it."""
