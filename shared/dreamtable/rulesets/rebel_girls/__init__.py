"""Rebel Girls: picture cards hint at one of nine women."""
