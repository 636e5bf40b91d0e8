"""The castle screen's picture: a backdrop, and seventeen buildings that grow."""
