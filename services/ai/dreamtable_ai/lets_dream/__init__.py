"""The Let's Dream rivals."""
