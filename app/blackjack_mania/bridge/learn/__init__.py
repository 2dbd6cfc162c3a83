"""The Learn page, the coach's explanations, the lesson and practice."""
