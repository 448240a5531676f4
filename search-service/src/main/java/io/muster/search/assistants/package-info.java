@NullMarked
package io.muster.search.assistants;

import org.jspecify.annotations.NullMarked;
