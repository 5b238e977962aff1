"""SignGuide Studio: museum guides that answer questions asked in sign language."""
