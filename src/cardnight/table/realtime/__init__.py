"""What makes a real-time game fair over a network."""
