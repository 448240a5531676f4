@NullMarked
package io.muster.registry.repair;

import org.jspecify.annotations.NullMarked;
