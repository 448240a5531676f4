@NullMarked
package io.muster.api.accounts;

import org.jspecify.annotations.NullMarked;
