"""What a crown knows. Panels, layers and rulers reach these through a `CrownView`."""
