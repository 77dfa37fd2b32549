"""Learn the app's tag tables from taggers that only training needs."""
