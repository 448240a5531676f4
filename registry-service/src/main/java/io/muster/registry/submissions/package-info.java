@NullMarked
package io.muster.registry.submissions;

import org.jspecify.annotations.NullMarked;
