@NullMarked
package io.muster.crawler.schedule;

import org.jspecify.annotations.NullMarked;
