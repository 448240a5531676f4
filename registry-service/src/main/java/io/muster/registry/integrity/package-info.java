@NullMarked
package io.muster.registry.integrity;

import org.jspecify.annotations.NullMarked;
