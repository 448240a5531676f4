@NullMarked
package io.muster.registry.audit;

import org.jspecify.annotations.NullMarked;
