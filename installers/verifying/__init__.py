"""Install a bundle as a school would, and try it."""
