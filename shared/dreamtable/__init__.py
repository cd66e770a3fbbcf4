"""What the API and the AI worker share: the rules, the table around them, and the store."""
