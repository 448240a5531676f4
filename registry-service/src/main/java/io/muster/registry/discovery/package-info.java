@NullMarked
package io.muster.registry.discovery;

import org.jspecify.annotations.NullMarked;
