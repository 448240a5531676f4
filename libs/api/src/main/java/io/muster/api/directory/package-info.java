@NullMarked
package io.muster.api.directory;

import org.jspecify.annotations.NullMarked;
